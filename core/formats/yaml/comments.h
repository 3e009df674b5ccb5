#pragma once

#include "core/rules/yaml/yaml_tree.h"

#include <QByteArrayList>

#include <map>

namespace sortie::yaml {

struct Remarks {
    QByteArrayList before;
    QByteArrayList beside;
};

/// yaml-cpp drops comments, so they are taken from the text and handed to the entries of a new
/// tree.
struct Comments {
    std::map<const YamlNode*, Remarks> byEntry;
    QByteArrayList atStart;
    QByteArrayList atEnd;
};

/// A comment goes with a deleted row. That of any other entry which is gone moves to its parent.
Comments carryComments(const QByteArray& earlier, const YamlNode& root);

} // namespace sortie::yaml
