#include "core/rules/yaml/yaml_scalars.h"

#include "core/model/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace sortie {

YamlTag meaningOfTag(std::string_view tag)
{
    constexpr std::string_view standard = "tag:yaml.org,2002:";
    if (!tag.starts_with(standard))
        return tag == "!" ? YamlTag::Text : tag.size() <= 1 ? YamlTag::None : YamlTag::Unknown;
    tag.remove_prefix(standard.size());
    if (tag == "str" || tag == "timestamp")
        return YamlTag::Text;
    if (tag == "binary" || tag == "null")
        return tag == "null" ? YamlTag::Null : YamlTag::Binary;
    constexpr std::array confirming{"int", "float", "bool", "seq", "map", "merge"};
    return std::ranges::find(confirming, tag) == confirming.end() ? YamlTag::Unknown
                                                                  : YamlTag::None;
}

bool looksTyped(const QByteArray& text)
{
    if (text.isEmpty())
        return false;
    const char first = text.front();
    if ((first < '0' || first > '9') && first != '-' && first != '+' && first != '.') {
        // Sortie itself takes `inf` and `nan` for numbers.
        static constexpr std::array<QByteArrayView, 14> words{"true", "false", "yes", "no",   "on",
                                                              "off",  "y",     "n",   "null", "~",
                                                              "=",    "<<",    "inf", "nan"};
        return text.size() <= 5 && std::ranges::any_of(words, [&](QByteArrayView word) {
                   return sameName(text, word);
               });
    }
    static const QRegularExpression typed(
        R"(^(?:[-+]?(?:0x[\da-f_]+|0o[0-7_]+|0b[01_]+|\.?inf|\.?nan)"
        R"(|(?:\d[\d_]*(?::\d\d?)*(?:\.[\d_]*)?|\.[\d_]+)(?:e[-+]?\d+)?))"
        R"(|\d{4}-\d\d?-\d\d?(?:[t\s].*)?)\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    return typed.match(QString::fromLatin1(text)).hasMatch();
}

qsizetype skipPrinted(const QByteArray& text, qsizetype at, QByteArrayView value)
{
    const auto isPrinted = [](char byte) {
        return byte != ' ' && byte != '\n' && byte != '\r' && byte != '\t';
    };
    for (auto left = std::ranges::count_if(value, isPrinted); left > 0 && at < text.size(); ++at)
        left -= isPrinted(text[at]) ? 1 : 0;
    return at;
}

} // namespace sortie
