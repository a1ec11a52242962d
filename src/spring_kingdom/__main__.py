"""`python -m spring_kingdom` is the `spring-kingdom` command."""

from spring_kingdom._cli import main

main()
