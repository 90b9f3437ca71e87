from gmscreen.cli import main

main()
