from juiz.cli.main import main

raise SystemExit(main())
