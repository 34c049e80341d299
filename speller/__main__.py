from speller.cli import main

main()
