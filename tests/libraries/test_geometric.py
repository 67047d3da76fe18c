"""PyTorch Geometric's graphs and processed datasets."""

from typing import Any

import torch
from torch_geometric import nn, transforms
from torch_geometric.data import Batch, Data, HeteroData, InMemoryDataset, TemporalData

from saving import FOR_MODELS, LibraryTest, with_torch

EDGES = torch.tensor([[0, 1], [1, 2]])


def graph() -> Any:
    return Data(x=torch.rand(3, 2), edge_index=EDGES, y=torch.tensor([1]), smiles="CCO", num_nodes=3)


def mixed_graph() -> Any:
    data = HeteroData()
    data["paper"].x = torch.rand(3, 2)
    data["paper", "cites", "paper"].edge_index = EDGES
    return data


class Graphs(LibraryTest):
    def test_graphs(self) -> None:
        used = graph()
        self.assertTrue(used.is_node_attr("x"))
        events = TemporalData(src=EDGES[0], dst=EDGES[1], t=torch.arange(2))
        values = {"one": graph(), "list": [graph(), used], "mixed": mixed_graph(), "temporal": events}
        self.check_safe(values, FOR_MODELS, "torch_geometric")
        self.check_arrays(self.saved(used, with_torch), [used.x, used.edge_index])

    def test_processed_datasets(self) -> None:
        class Dataset(InMemoryDataset):
            processed_file_names = ("data.pt",)

            def process(self) -> None:
                self.save([graph(), graph()], self.processed_paths[0])

        Dataset(str(self.folder), pre_transform=transforms.NormalizeFeatures(), log=False)
        self.check_safe_file(self.folder / "processed/data.pt", "torch_geometric")
        self.check_safe_file(self.folder / "processed/pre_transform.pt")
        collated = {make.__name__: InMemoryDataset.collate([make(), make()]) for make in (graph, mixed_graph)}
        self.check_safe(collated, [with_torch], "torch_geometric")

    def test_what_stays_unknown(self) -> None:
        values = {"batch": Batch.from_data_list([graph(), graph()]), "layer": nn.GCNConv(2, 2)}
        self.check_unknown(values, [with_torch])
