"""Every menu, command and shortcut.

To add a command, write its function in `commands` and give it a line in its menu's table. A button for it is
`ActionButton(controller.actions[function], text)`.
"""
