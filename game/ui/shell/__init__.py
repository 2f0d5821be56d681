"""What runs the scenes: the loop, the stack of scenes, and what is drawn over them."""
