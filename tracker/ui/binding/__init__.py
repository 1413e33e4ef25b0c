"""What ties a widget to the campaign: the controller, panels, forms, dialogs and drafts."""
