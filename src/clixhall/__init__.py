"""HeroClix with the rules enforced. The supported Python interface is `clixhall.api`."""
