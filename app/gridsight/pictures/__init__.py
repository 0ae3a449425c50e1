"""From one picture to its results. `picture_results.results_on` is the way in."""
