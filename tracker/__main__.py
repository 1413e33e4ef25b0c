from tracker.ui.app import main

raise SystemExit(main())
