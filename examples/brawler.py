"""A bot that attacks the weakest foe that it can, and otherwise walks at the nearest."""

from clixhall.api import Choice, Game, Library, bot


def brawler(game: Game) -> Choice:
    figures = {figure.id: figure for figure in game.figures()}
    foes = [figure.at for figure in figures.values() if figure.side != game.seat]

    def appeal(choice: Choice) -> float:
        if choice.kind == "act":
            return {"close": 3, "range": 3, "move": 1}.get(choice.name, -1)
        if choice.kind == "move":
            x, y = choice.squares[0]
            return -min((max(abs(x - column), abs(y - row)) for column, row in foes), default=0)
        if choice.kind == "figures":
            return 1 / sum(figures[each].life for each in choice.figures)
        return 0

    return max(game.choices(), key=appeal)


if __name__ == "__main__":
    with Library() as library:
        force = library.force("rooftop-rats")
        game = Game([force, force], library.map("hall/lantern_square"), seed=1)
    winner = game.play_out([brawler, bot("random")])
    print(*game.log()[-3:], sep="\n")
    print("Winner:", winner)
