"""The vocabulary that standard powers are written in and card text compiles to, with its meaning."""
