from tracker.ui.shell.app import main

raise SystemExit(main())
