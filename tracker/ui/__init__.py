"""The window. Widgets show the document's campaign and send it actions; they hold no rules."""
