#include "core/formats/remainder/tree_change.h"

#include <QCryptographicHash>

#include <algorithm>

namespace sortie::remainder {
namespace {

using NodeKind = YamlNode::Kind;

void appendMeaning(QByteArray& meaning, const YamlNode& node)
{
    meaning += QByteArray::number(node.text.size()) + ':' + node.text + '(';
    for (const YamlNode& child : node.children) {
        meaning += child.key + '=';
        appendMeaning(meaning, child);
    }
    meaning += ')';
}

template <class Node>
Node* childAt(Node& parent, const QByteArray& step)
{
    if (parent.kind == NodeKind::List) {
        bool isNumber = false;
        const size_t position = step.toULongLong(&isNumber);
        return isNumber && position < parent.children.size() ? &parent.children[position] : nullptr;
    }
    const auto found = std::ranges::find(parent.children, step, &YamlNode::key);
    return found == parent.children.end() ? nullptr : &*found;
}

template <class Node>
Node* parentOf(const TreeChange& change, Node& root)
{
    Node* node = change.path.isEmpty() ? nullptr : &root;
    for (qsizetype at = 0; node && at + 1 < change.path.size(); ++at)
        node = childAt(*node, change.path[at]);
    return node;
}

void collectChanges(const YamlNode& before, const YamlNode& after, const YamlNode& witness,
                    const QByteArrayList& path, TreeChanges& changes)
{
    const bool isMap = before.kind == NodeKind::Map && after.kind == NodeKind::Map;
    const bool hasSameShape =
        before.kind == after.kind && before.children.size() == after.children.size();
    if (!isMap && !(hasSameShape && before.text == after.text && before.quoted == after.quoted)) {
        changes.push_back({path, fingerprintOf(witness), after});
        return;
    }
    for (size_t position = 0; position < before.children.size(); ++position) {
        const YamlNode& old = before.children[position];
        const QByteArray step = isMap ? old.key : QByteArray::number(position);
        const QByteArrayList inner = path + QByteArrayList{step};
        if (const YamlNode* now = childAt(after, step))
            collectChanges(old, *now, witness.children.at(position), inner, changes);
        else
            changes.push_back({inner, fingerprintOf(witness.children.at(position))});
    }
    for (const YamlNode& now : after.children) {
        if (isMap && !childAt(before, now.key))
            changes.push_back({path + QByteArrayList{now.key}, {}, now});
    }
}

} // namespace

QByteArray fingerprintOf(const YamlNode& node)
{
    constexpr qsizetype bytesKept = 4;
    QByteArray meaning;
    appendMeaning(meaning, node);
    return QCryptographicHash::hash(meaning, QCryptographicHash::Md5).first(bytesKept).toHex();
}

TreeChanges changesBetween(const YamlNode& before, const YamlNode& after, const YamlNode& witness)
{
    TreeChanges changes;
    collectChanges(before, after, witness, {}, changes);
    return changes;
}

bool isCurrent(const TreeChange& change, const YamlNode& witness)
{
    const YamlNode* parent = parentOf(change, witness);
    const YamlNode* value = parent ? childAt(*parent, change.path.last()) : nullptr;
    return value ? fingerprintOf(*value) == change.was
                 : parent && parent->kind == NodeKind::Map && change.was.isEmpty();
}

void applyChange(const TreeChange& change, YamlNode& tree)
{
    YamlNode* parent = parentOf(change, tree);
    if (!parent)
        return;
    const QByteArray key = parent->kind == NodeKind::Map ? change.path.last() : QByteArray();
    YamlNode* value = childAt(*parent, change.path.last());
    if (change.now) {
        value = value ? value : &parent->children.emplace_back();
        *value = *change.now;
        value->key = key;
    } else if (value) {
        parent->children.erase(parent->children.begin() + (value - parent->children.data()));
    }
}

} // namespace sortie::remainder
