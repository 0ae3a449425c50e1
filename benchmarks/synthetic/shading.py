"""Moved. This stands in until every import is rewritten."""

from benchmarks.synthetic.setters.clusters import FIRST_SIZE, Clusters, cluster_puzzle, veiled

__all__ = ["FIRST_SIZE", "Clusters", "cluster_puzzle", "veiled"]
