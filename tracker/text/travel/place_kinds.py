"""What each kind of place in the index is called."""


KINDS = {
    **PLACE_KINDS,
}
