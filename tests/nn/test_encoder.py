import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from transformers import AutoConfig, AutoModel

from rasa_erc.nn.encoder import TransformerEncoder
from rasa_erc.nn.ier import IERHead


@pytest.mark.parametrize("kind", ["bert", "roberta", "xlm-roberta", "electra", "mpnet"])
@settings(max_examples=8)
@given(texts=st.lists(st.lists(st.integers(3, 29), min_size=1, max_size=20), min_size=1, max_size=8))
def test_texts_that_share_a_row_do_not_see_each_other(kind, texts):
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = AutoConfig.for_model(kind, vocab_size=30, initializer_range=0.5, **sizes)
    torch.manual_seed(0)
    # In double precision, as weights this large take fp32's rounding up to the bound.
    encoder = TransformerEncoder(AutoModel.from_config(config, attn_implementation="eager")).double().eval()
    alone = torch.cat([encoder(torch.tensor([text]))[0] for text in texts])
    torch.testing.assert_close(encoder.encode(texts), alone, atol=1e-4, rtol=0)


def test_the_head_ignores_padding():
    head, states = IERHead(input_size=4, hidden_size=3, label_count=2), torch.randn(1, 6, 4)
    padded = head(states, torch.tensor([[True] * 4 + [False] * 2]))
    torch.testing.assert_close(padded, head(states[:, :4]))
