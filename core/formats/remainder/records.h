#pragma once

// What writing and reading a remainder must agree on.

#include "core/formats/remainder/tree_change.h"
#include "core/formats/yaml/parts.h"

namespace sortie::remainder {

/// A row that is new, gone or changed, or that one of those refers to.
struct RowRecord {
    int id = 0; ///< In the game's part as it was written, or past those.

    // How to find the row after another editor has been at the file.
    QByteArrayList near; ///< The fingerprints of the row before, this one and the one after.
    int rowCount = 0;

    bool gone = false;
    TreeChanges changes;
    std::optional<YamlNode> added;
    std::optional<int> after; ///< The row that an added one follows.

    bool operator==(const RowRecord& other) const { return id == other.id; }
};

struct Records {
    QByteArray encoding;
    TreeChanges changes; ///< Of everything but the tables below.
    std::map<QByteArray, std::vector<RowRecord>> tables;
};

QByteArray textOf(Records records);
Result<Records> recordsIn(const QByteArray& text);

/// Calls `visit(key, member)` for each table whose rows others refer to.
template <class Visit>
void forEachTable(Visit visit)
{
    visit("variables", &Scenario::variables);
    visit("teams", &Scenario::teams);
    visit("triggers", &Scenario::triggers);
    visit("dialogues", &Scenario::dialogues);
    visit("waypoints", &Scenario::waypoints);
    visit("regions", &Scenario::regions);
    visit("objects", &Scenario::objects);
}

/// Whether files hold the id itself, and not only the row's position.
template <class Row>
inline constexpr bool isNumbered =
    std::is_same_v<Row, Variable> || std::is_same_v<Row, Waypoint> || std::is_same_v<Row, Region>;

/// A reference to these is valid without a row, and is written as the number.
template <class Row>
inline constexpr bool needsNoLabel = isNumbered<Row> && !std::is_same_v<Row, Region>;

/// How a remainder refers to a row, since names may repeat, be missing or be part of the remainder.
QByteArray labelOf(const QByteArray& table, int id);

/// For trees that refer to no row yet.
yaml::Context contextOf(const Scenario& scenario);

/// For trees that refer to rows by name. Those stay the same when rows move, so fingerprints are
/// taken from them.
yaml::Context namingContextOf(const Scenario& scenario);

/// All but the tables and what the file keeps by itself.
Scenario restOf(Scenario scenario);

template <class Part>
YamlNode treeOf(Part part, yaml::Context& context)
{
    YamlNode tree;
    map(yaml::Value{context, nullptr, &tree}, part);
    return tree;
}

} // namespace sortie::remainder
