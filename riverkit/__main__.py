from riverkit.cli import main

main()
