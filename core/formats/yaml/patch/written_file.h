#pragma once

#include "core/formats/yaml/fresh_text.h"
#include "core/rules/yaml/yaml_syntax.h"

#include <QByteArrayList>
#include <QHash>

namespace sortie::yaml {

/// A file that is to be patched: its text, and how each value is written in it.
class WrittenFile {
public:
    /// `bytes` is a file that parseYaml accepts.
    static std::optional<WrittenFile> parse(const QByteArray& bytes);

    [[nodiscard]] const QByteArray& text() const { return m_text; }
    [[nodiscard]] const YamlSyntax& root() const { return *m_root; }
    [[nodiscard]] const QByteArray& lineEnd() const { return m_lineEnd; }
    [[nodiscard]] Indents indents() const { return m_indents; }

    /// A file like this one, in its encoding and its last line end, with another text.
    [[nodiscard]] QByteArray bytesWith(QByteArray text) const;

    [[nodiscard]] QByteArray slice(qsizetype from, qsizetype to) const;
    [[nodiscard]] int columnOf(qsizetype at) const;
    [[nodiscard]] bool isOneLine(qsizetype from, qsizetype to) const;

    /// Where its `&name` or `*name` starts and ends.
    [[nodiscard]] std::pair<qsizetype, qsizetype> anchorSpan(const YamlSyntax& node) const;
    [[nodiscard]] QByteArray anchorName(const YamlSyntax& node) const;

    /// What it says, with aliases and merge keys expanded, and laid out as it is here.
    [[nodiscard]] YamlNode meaningOf(const YamlSyntax& node) const;

    /// The entries that the merge key of this map brings, as a map. Its own may hide some.
    [[nodiscard]] YamlNode mergedInto(const YamlSyntax& map) const;

    /// Those in its lines. One that has a line to itself comes with its indentation.
    [[nodiscard]] QByteArrayList commentsIn(const YamlSyntax& node, bool inChildren = true) const;

    /// Likewise, in a stretch that holds no value.
    [[nodiscard]] QByteArrayList commentsBetween(qsizetype from, qsizetype to) const;

private:
    WrittenFile() = default;
    void survey(const YamlSyntax& node);

    QByteArray m_bytes;
    QByteArray m_text;
    QByteArray m_lineEnd;
    bool m_endsItsLastLine = true;
    std::shared_ptr<const YamlSyntax> m_root;
    QHash<int, const YamlSyntax*> m_anchored;
    Indents m_indents{0, -1};
};

} // namespace sortie::yaml
