RunHinter = None
