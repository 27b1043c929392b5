import sys

from gems_and_runes.command import main

sys.exit(main())
