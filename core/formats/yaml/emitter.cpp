#include "core/formats/yaml/emitter.h"

#include "core/formats/yaml/patch/matching.h"
#include "core/formats/yaml/patch/patcher.h"

namespace sortie::yaml {
namespace {

/// How much of the designer's spelling gives way around a value that was read back wrongly.
enum class Reach : std::uint8_t { Value, Map, Row, File };

/// A spelling can depend on its surroundings: a row without a number takes the first free one.
class RepairFinder {
public:
    RepairFinder(Repairs& repairs, Reach reach) : m_repairs(repairs), m_reach(reach) {}

    void compare(const YamlNode* found, const YamlNode& wanted)
    {
        if (found && sameTree(*found, wanted))
            return;
        m_path.push_back(&wanted);
        m_repairs.visited << &wanted;
        if (found && found->kind == YamlNode::Kind::Map && wanted.kind == found->kind) {
            const Entries entries(*found);
            size_t shared = 0;
            for (const YamlNode& entry : wanted.children) {
                shared += entries.find(entry.key) ? 1 : 0;
                compare(entries.find(entry.key), entry);
            }
            if (shared < found->children.size() || !sameKeyOrder(*found, wanted))
                repair(std::max(m_reach, Reach::Map));
        } else if (found && !wanted.children.empty() && wanted.kind == found->kind
                   && wanted.children.size() == found->children.size()) {
            for (size_t position = 0; position < wanted.children.size(); ++position)
                compare(&found->children[position], wanted.children[position]);
        } else {
            m_repairs.spelt << &wanted;
            repair(m_reach);
        }
        m_path.pop_back();
    }

private:
    void repair(Reach reach)
    {
        if (reach == Reach::Map) {
            m_repairs.pruned << *std::find_if(m_path.rbegin(), m_path.rend() - 1, [](auto* node) {
                return node->kind == YamlNode::Kind::Map;
            });
        } else if (reach > Reach::Map) {
            m_repairs.spelt << m_path[std::min<size_t>(2, m_path.size() - 1)];
        }
    }

    Repairs& m_repairs;
    Reach m_reach;
    std::vector<const YamlNode*> m_path;
};

/// The last resort, for a file that uses YAML in a way that cannot be patched.
QByteArray rewritten(const YamlNode& root, const WrittenFile& file)
{
    QByteArray text = documentText(root);
    for (const QByteArray& comment : file.commentsIn(file.root()))
        text += comment.trimmed() + '\n';
    return file.bytesWith(text.replace('\n', file.lineEnd()));
}

} // namespace

QByteArray emitYaml(const YamlNode& root, const QByteArray& earlier)
{
    const auto file =
        earlier.isEmpty() || !parseYaml(earlier) ? std::nullopt : WrittenFile::parse(earlier);
    if (!file)
        return documentText(root);
    if (file->root().isMap()) {
        QByteArray patched = patch(*file, nullptr, root, {});
        if (const auto found = parseYaml(patched); found && sameInAnyOrder(*found, root))
            return patched;
    }
    return rewritten(root, *file);
}

QByteArray emitYaml(const YamlNode& root, const QByteArray& earlier, const YamlNode& before,
                    const Reread& reread)
{
    // A long file that is just as Sortie writes it is not worth parsing twice.
    constexpr qsizetype longFile = 1 << 18;
    const bool isOurs = earlier.size() > longFile && documentText(before) == earlier;
    const auto file = isOurs ? std::nullopt : WrittenFile::parse(earlier);
    if (!file)
        return documentText(root);

    Repairs repairs;
    QByteArray patched = patch(*file, &before, root, repairs);
    std::optional<YamlNode> found = reread(patched);
    if (found && sameTree(*found, root))
        return patched;

    // Reading may tidy a value, such as by sorting it. No file can do better than a fresh one.
    const std::optional<YamlNode> best = reread(documentText(root));
    const auto isRight = [&] { return !best || (found && sameTree(*found, *best)); };
    for (const Reach reach : {Reach::Value, Reach::Map, Reach::Row, Reach::File}) {
        if (isRight())
            break;
        if (reach == Reach::File)
            repairs.spelt << &root;
        else if (found)
            RepairFinder(repairs, reach).compare(&*found, root);
        else if (std::exchange(repairs.speltRows, true))
            continue;
        repairs.keyOrder = reach >= Reach::Row;
        patched = patch(*file, &before, root, repairs);
        found = reread(patched);
    }
    return isRight() ? patched : rewritten(root, *file);
}

} // namespace sortie::yaml
