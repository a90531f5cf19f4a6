<h1>Clixhall</h1>
