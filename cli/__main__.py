from premsel.cli.main import main

main()
