"""The vocabulary: boards, places, marks, answers, each genre's rules, scenes and file formats."""
