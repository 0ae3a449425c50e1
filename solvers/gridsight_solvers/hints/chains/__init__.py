"""Arguments of several steps, for any genre that is stated in the constraint kit."""
