"""Charts, small boards and panel pieces that several scenes draw."""
