"""Pictures that other programs draw, and a judge of what a command makes of them."""
