"""Rule data, the gazetteer, fonts and icons that ship with the tracker."""
