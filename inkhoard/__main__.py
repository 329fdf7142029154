from inkhoard.cli import main

main()
