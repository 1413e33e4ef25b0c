"""The manual, which ships with the tracker."""
