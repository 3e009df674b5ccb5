#include "editor/render/built_in/models/model.h"

#include "core/project/files.h"
#include "core/rules/yaml/yaml_tree.h"

namespace sortie {
namespace {

/// Only shipped files are read, so a fault is a developer's and its message is not translated.
class ModelReader {
public:
    Result<void> read(const YamlNode& root)
    {
        for (const YamlNode& paint : root["paints"].children)
            m_paints.insert(paint.key, paintOf(paint.text.split(' ')));
        for (const YamlNode& node : root["models"].children) {
            Model model;
            for (const YamlNode& line : node.children) {
                if (!addLine(model, line.text.split(' ')))
                    return line.error("Not a part: " + line.text);
            }
            models.insert(node.key, model);
        }
        return {};
    }

    Models models;

private:
    static Paint paintOf(const QByteArrayList& words)
    {
        if (words[0] == "house")
            return {.houseShade = words.value(1).toFloat() / 100};
        return {words[0].toUInt(nullptr, 16), 0, words.contains("snowy")};
    }

    static std::vector<float> hundredthsIn(const QByteArrayList& words)
    {
        std::vector<float> numbers;
        for (const QByteArray& word : words) {
            bool isNumber = false;
            if (const int number = word.toInt(&isNumber); isNumber)
                numbers.push_back(float(number) / 100);
        }
        return numbers;
    }

    bool addLine(Model& model, const QByteArrayList& words) const
    {
        Model parts = words[0] == "use" ? usedParts(words) : newPart(words);
        for (Part& part : parts) {
            for (const auto& [word, joint] : {std::pair{"turret", Part::Joint::Turret},
                                              {"rotor", Part::Joint::Rotor},
                                              {"stride", Part::Joint::Stride}})
                part.joint = words.contains(word) ? joint : part.joint;
            model.push_back(part);
            if (words.contains("pair"))
                model.push_back(mirrored(part));
        }
        return !parts.empty();
    }

    static Part mirrored(Part part)
    {
        part.base.setX(-part.base.x());
        part.size.setX(-part.size.x());
        part.turn = -part.turn;
        return part;
    }

    [[nodiscard]] Model usedParts(const QByteArrayList& words) const
    {
        std::vector<float> numbers = hundredthsIn(words);
        const float scale = numbers.size() > 3 ? numbers[3] : 1;
        numbers.resize(3);
        const QVector3D offset(numbers[0], numbers[1], numbers[2]);
        Model parts = models.value(words.value(1));
        for (Part& part : parts) {
            const bool isRod = part.solid == Solid::Rod;
            part.base = part.base * scale + offset;
            part.size = part.size * scale + (isRod ? offset : QVector3D());
            part.taper *= isRod ? scale : 1;
            part.pivot = part.pivot * scale + offset;
        }
        return parts;
    }

    [[nodiscard]] Model newPart(const QByteArrayList& words) const
    {
        static const QByteArrayList solids{"box",   "slab", "drum", "dome", "ball", "roof", "gable",
                                           "vault", "hull", "wing", "crag", "bush", "rod"};
        const std::vector<float> n = hundredthsIn(words);
        if (!solids.contains(words[0]) || !m_paints.contains(words.value(1)) || n.size() < 6)
            return {};
        return {{Solid(solids.indexOf(words[0])),
                 m_paints[words[1]],
                 {n[0], n[1], n[2]},
                 {n[3], n[4], n[5]},
                 n.size() > 6 ? n[6] : 1,
                 n.size() > 7 ? n[7] * 100 : 0}};
    }

    QHash<QByteArray, Paint> m_paints;
};

} // namespace

Result<Models> readModels(const QStringList& paths)
{
    ModelReader reader;
    for (const QString& path : paths) {
        const auto bytes = readFile(path);
        if (!bytes)
            return bytes.error();
        const auto root = parseYaml(*bytes);
        const Result<void> read = root ? reader.read(*root) : root.error();
        if (!read)
            return read.error().inFile(path);
    }
    return reader.models;
}

const Result<Models>& builtInModels()
{
    static const Result<Models> models = readModels(
        {":/art/paints.yaml", ":/art/scenery.yaml", ":/art/units.yaml", ":/art/buildings.yaml"});
    return models;
}

} // namespace sortie
