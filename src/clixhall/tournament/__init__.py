"""Events as the Comprehensive Tournament Rules of January 2013 describe them.

Everything here is pure: a function takes an `Event` and gives a `Change`, or raises an `InputError`. The
time comes in as an argument, and chance from the event's seed. Numbers like (1.2.3) are that document's
sections.
"""
