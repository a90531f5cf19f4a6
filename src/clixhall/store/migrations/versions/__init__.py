"""One file for each revision, named `<branch>_<number>.py`. A released revision is never edited."""
