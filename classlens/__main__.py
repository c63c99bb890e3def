"""`python -m classlens`, for when the `classlens` script is not on the PATH."""

from classlens.cli import main

main()
