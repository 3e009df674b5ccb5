#include "core/games/starcraft/files/bit_reader.h"
#include "core/games/starcraft/files/codecs.h"
#include "core/games/starcraft/files/huffman_weights.h"

#include <bitset>
#include <vector>

namespace sortie::mpq {
namespace {

constexpr int endSymbol = 256;
constexpr int newByteSymbol = 257;

/// An adaptive Huffman tree as a list of nodes from the heaviest down, in which siblings are
/// neighbours: the root is 0, and the others pair up as 1 and 2, 3 and 4, and so on.
class HuffmanTree {
public:
    explicit HuffmanTree(const ByteWeights& weights)
    {
        for (size_t byte = 0; byte < weights.size(); ++byte) {
            m_known[byte] = weights[byte] > 0;
            if (m_known[byte])
                insertByWeight({.weight = weights[byte], .symbol = static_cast<int>(byte)});
        }
        m_nodes.push_back({.weight = 1, .symbol = endSymbol});
        m_nodes.push_back({.weight = 1, .symbol = newByteSymbol});
        // A parent goes in ahead of its children, so their distance from the end is final.
        const size_t pairs = m_nodes.size() - 1;
        for (size_t done = 0; done < pairs; ++done) {
            const size_t lighter = m_nodes.size() - 1 - 2 * done;
            insertByWeight({.weight = m_nodes[lighter].weight + m_nodes[lighter - 1].weight,
                            .pair = pairs - done});
        }
        m_parents.resize(pairs + 1);
        for (size_t place = 0; place < m_nodes.size(); ++place)
            adoptChildren(place);
    }

    [[nodiscard]] size_t readLeaf(BitReader& bits) const
    {
        size_t place = 0;
        while (m_nodes[place].pair != 0)
            place = 2 * m_nodes[place].pair - static_cast<size_t>(bits.take(1));
        return place;
    }

    [[nodiscard]] int symbolAt(size_t leaf) const { return m_nodes[leaf].symbol; }
    [[nodiscard]] bool knows(int byte) const { return m_known[static_cast<size_t>(byte)]; }

    /// The new byte becomes a sibling of the lightest leaf, and counts twice.
    void learn(int byte)
    {
        m_known[static_cast<size_t>(byte)] = true;
        const size_t fork = m_nodes.size() - 1;
        const Node lightest = m_nodes[fork];
        m_nodes.insert(m_nodes.end(), {lightest, {.symbol = byte}});
        m_nodes[fork].pair = m_parents.size();
        m_parents.push_back(fork);
        // The first count leaves it last, as no leaf weighs less than one.
        count(m_nodes.size() - 1);
        count(m_nodes.size() - 1);
    }

    void count(size_t leaf)
    {
        for (size_t place = leaf; place != 0; place = m_parents[(place + 1) / 2]) {
            // Changing places with the first of its weight keeps the list in order.
            const size_t first = firstLighterThan(m_nodes[place].weight + 1);
            std::swap(m_nodes[place], m_nodes[first]);
            adoptChildren(place);
            adoptChildren(first);
            place = first;
            ++m_nodes[place].weight;
        }
        ++m_nodes.front().weight;
    }

private:
    struct Node {
        qsizetype weight = 0;
        size_t pair = 0; ///< Its children, counted from 1; 0 in a leaf.
        int symbol = 0;
    };

    [[nodiscard]] size_t firstLighterThan(qsizetype weight) const
    {
        const auto isHeavy = [&](const Node& node) { return node.weight >= weight; };
        return static_cast<size_t>(std::ranges::partition_point(m_nodes, isHeavy)
                                   - m_nodes.begin());
    }

    /// The format puts a node behind its equals, unless they are the heaviest.
    void insertByWeight(const Node& node)
    {
        const bool leads = m_nodes.empty() || node.weight >= m_nodes.front().weight;
        const size_t place = leads ? 0 : firstLighterThan(node.weight);
        m_nodes.insert(m_nodes.begin() + static_cast<std::ptrdiff_t>(place), node);
    }

    void adoptChildren(size_t place) { m_parents[m_nodes[place].pair] = place; }

    std::vector<Node> m_nodes;
    std::vector<size_t> m_parents; ///< By pair.
    std::bitset<256> m_known;
};

} // namespace

QByteArray huffmanDecoded(QByteArrayView packed, qsizetype limit)
{
    static const std::vector<HuffmanTree> firstTrees(huffmanWeights.begin(), huffmanWeights.end());
    BitReader bits(packed);
    const auto kind = static_cast<size_t>(bits.take(8));
    if (kind % 16 >= firstTrees.size())
        return {};
    HuffmanTree tree = firstTrees[kind % 16];
    QByteArray plain;
    while (plain.size() < limit) {
        const size_t leaf = tree.readLeaf(bits);
        const int symbol = tree.symbolAt(leaf);
        const bool isNew = symbol == newByteSymbol;
        const int byte = isNew ? bits.take(8) : symbol;
        if (bits.left() < 0 || (isNew && tree.knows(byte)))
            return {};
        if (symbol == endSymbol)
            break;
        plain += static_cast<char>(byte);
        if (isNew)
            tree.learn(byte);
        else if (kind == 0)
            tree.count(leaf);
    }
    return plain;
}

} // namespace sortie::mpq
