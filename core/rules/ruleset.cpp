// Finds a ruleset's file, and lays it over the one that it extends.

#include "core/rules/ruleset.h"

#include "core/model/tr.h"
#include "core/rules/designers_figures.h"
#include "core/rules/ruleset_reader.h"
#include "core/rules/yaml/yaml_packing.h"

#include <QFile>
#include <QMutex>

#include <algorithm>
#include <map>

namespace sortie {
namespace {

constexpr int longestChain = 16;

/// What a designer's file may say. The rest is what the game's files and simulation rely on.
constexpr std::array designersKeys{"ruleset", "label",   "extends", "terms", "limits",
                                   "types",   "weapons", "figures", "lists"};

QString resourceOfRuleset(const QString& name)
{
    return ":/rulesets/" + name + ".tree";
}

/// The folder also holds tables that rulesets name, and those have no such key.
bool isBuiltIn(const QString& name)
{
    return QFile::exists(resourceOfRuleset(name))
           && rulesetFile(name.toUtf8())["ruleset"].text == name.toUtf8();
}

/// Maps merge key by key, and other values replace; only weapons and features add up.
void layOver(YamlNode& under, const YamlNode& over)
{
    // A type has one shape.
    if (!over["size"].isNull())
        std::erase_if(under.children, [](const YamlNode& old) { return old.key == "footprint"; });
    for (const YamlNode& entry : over.children) {
        if (entry.isNull())
            continue;
        const auto old = std::ranges::find(under.children, entry.key, &YamlNode::key);
        if (old == under.children.end())
            under.children.push_back(entry);
        else if (old->kind == YamlNode::Kind::Map && entry.kind == old->kind)
            layOver(*old, entry);
        else if (entry.kind == old->kind && (entry.key == "weapons" || entry.key == "features"))
            std::ranges::copy(entry.children, std::back_inserter(old->children));
        else
            *old = entry;
    }
}

Result<RulesetRef> rulesetOver(RulesetRef ruleset, const QString& name, const YamlNode& file)
{
    YamlNode tree = definitionOf(ruleset).tree;
    layOver(tree, file);
    Result<Ruleset> read = readRulesetTree(std::move(tree));
    if (!read)
        return read.error();
    const auto contents = std::make_shared<Ruleset>(*std::move(read));
    contents->definitions.key = ruleset.name = name;
    ruleset.features = contents->definitions.features;
    ruleset.contents = contents;
    contents->stock = rulesFor({.ruleset = ruleset});
    return ruleset;
}

Result<void> checkDesignersFile(const YamlNode& file)
{
    if (!file["extends"].isScalar())
        return file.error(
            Tr::tr("A ruleset must say which one it extends, as in “%1”.").arg("extends: NAME"));
    for (const YamlNode& entry : file.children) {
        if (std::count(designersKeys.begin(), designersKeys.end(), entry.key) == 0)
            return entry.error(
                Tr::tr("A ruleset of your own cannot set “%1”. It can set: %2.")
                    .arg(entry.key,
                         QStringList(designersKeys.begin(), designersKeys.end()).join(", ")));
    }
    if (const YamlNode& size = file["limits"]["map-size"]; !size.isNull())
        return size.error(Tr::tr("The size of a map is the game's, and cannot be changed."));
    for (const YamlNode& limit : file["limits"].children) {
        if (limit.text == "0")
            return limit.error(Tr::tr("A limit is 1 at least."));
    }
    return {};
}

/// Here, as the merged tree no longer tells the designer's lines from the others.
Result<void> checkDesignersTypes(const YamlNode& file, const Ruleset& parent)
{
    const Rules& rules = parent.definitions;
    const Sections figures = parent.base + parent.aftermath + parent.own;
    for (const YamlNode& kind : file["types"].children) {
        for (const YamlNode& type : kind.children) {
            const bool isThere = !parent.tree["types"][kind.key][type.key].isNull();
            if (!isThere && rules.findType({type.key}))
                return type.error(Tr::tr("There is already a type “%1”.").arg(type.key));
            for (const char* key : {"strength", "speed", "points"}) {
                if (!type[key].isNull() && findSection(figures, type.key))
                    return type[key].error(
                        Tr::tr("Give this under “figures”, where %1 has its others.")
                            .arg(type.key));
            }
        }
    }
    return {};
}

Result<RulesetRef> findInChain(const QString& name, const NeighbourLoader& load, int depth)
{
    // A target's name may have been the designer's first.
    if (const QString own = name.toLower(); isBuiltIn(own)) {
        const RulesetRef& builtIn = builtInRuleset(own);
        if (builtIn.builtIn == QStringList{own} || !load || !load(name + ".ruleset.yaml"))
            return builtIn;
    }
    if (depth > longestChain)
        return Error{
            Tr::tr("The ruleset “%1” extends itself, or more than %2 rulesets extend one another.")
                .arg(name, QString::number(longestChain))};

    const bool hasSuffix = name.endsWith(".yaml") || name.endsWith(".yml");
    for (const QString& fileName :
         hasSuffix ? QStringList{name} : QStringList{name + ".ruleset.yaml", name + ".yaml"}) {
        const Result<QByteArray> bytes = load && !name.contains('/') ? load(fileName) : Error{};
        if (!bytes)
            continue;
        const Result<YamlNode> file = parseYaml(*bytes);
        if (const Result<void> read = file ? checkDesignersFile(*file) : file.error(); !read)
            return read.error().inFile(fileName);
        const YamlNode& extends = (*file)["extends"];
        const Result<RulesetRef> parent = findInChain(extends.text, load, depth + 1);
        if (!parent)
            return parent.error().line > 0 ? parent.error()
                                           : extends.error(parent.error().message).inFile(fileName);
        const Result<void> fits = checkDesignersTypes(*file, definitionOf(*parent));
        Result<RulesetRef> ruleset = fits ? rulesetOver(*parent, name, *file) : fits.error();
        const Result<void> sound =
            ruleset ? checkDesignersFigures(*file, definitionOf(*ruleset)) : ruleset.error();
        if (!sound)
            return sound.error().inFile(fileName);
        ruleset->files.insert(fileName, *bytes);
        return ruleset;
    }
    return Error{Tr::tr("No ruleset is called “%1”, and there is no file “%2” beside this one.")
                     .arg(name, hasSuffix ? name : name + ".ruleset.yaml")};
}

} // namespace

const RulesetRef& builtInRuleset(const QString& name)
{
    static QRecursiveMutex mutex;
    static std::map<QString, RulesetRef> loaded;
    const QMutexLocker lock(&mutex);
    if (const auto found = loaded.find(name); found != loaded.end())
        return found->second;

    const YamlNode& file = rulesetFile(name.toUtf8());
    const YamlNode& extends = file["extends"];
    if (const YamlNode& same = file["same-as"]; !same.isNull())
        return builtInRuleset(same.text);
    Result<RulesetRef> ruleset =
        rulesetOver(extends.isNull() ? RulesetRef() : builtInRuleset(extends.text), name, file);
    if (!ruleset)
        qFatal("%s", qPrintable(ruleset.error().inFile(name + ".yaml").text()));
    ruleset->builtIn.prepend(name);
    return loaded[name] = *std::move(ruleset);
}

Result<RulesetRef> findRuleset(const QString& name, const NeighbourLoader& load)
{
    return findInChain(name, load, 0);
}

std::vector<RulesetRef> targetsOf(const RulesetRef& game)
{
    std::vector<RulesetRef> targets;
    for (const QString& name : stockRules(game)->targetRulesets)
        targets.push_back(builtInRuleset(name));
    return targets;
}

Result<RulesetRef> findTarget(const RulesetRef& game, const QString& key)
{
    QStringList known;
    for (const QString& name : stockRules(game)->targetRulesets) {
        const RulesetRef& target = builtInRuleset(name);
        known << stockRules(target)->target.key;
        if (known.last() == key)
            return target;
    }
    return Error{known.isEmpty()
                     ? Tr::tr("This game has no targets to choose from.")
                     : Tr::tr("There is no target “%1”. Known: %2.").arg(key, known.join(", "))};
}

NeighbourLoader loaderOfFiles(QMap<QString, QByteArray> files, NeighbourLoader others)
{
    return [files = std::move(files),
            others = std::move(others)](const QString& name) -> Result<QByteArray> {
        if (files.contains(name))
            return files[name];
        return others ? others(name) : Error{};
    };
}

const Ruleset& definitionOf(const RulesetRef& ruleset)
{
    static const Ruleset none{.stock = std::make_shared<Rules>()};
    return ruleset.contents ? *ruleset.contents : none;
}

const YamlNode& rulesetFile(const QByteArray& name)
{
    static QMutex mutex;
    static std::map<QByteArray, YamlNode> parsed;
    const QMutexLocker lock(&mutex);
    if (const auto found = parsed.find(name); found != parsed.end())
        return found->second;
    QFile file(resourceOfRuleset(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("There is no ruleset %s", name.constData());
    return parsed[name] = unpackYaml(file.readAll());
}

} // namespace sortie
