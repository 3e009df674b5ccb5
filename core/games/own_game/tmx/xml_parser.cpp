// Through Expat, which hands over the spelling of each part and is several times as fast as Qt.

#include "core/games/own_game/tmx/tiled_map.h"
#include "core/model/tr.h"

#include <expat.h>

namespace sortie::tiled {

class XmlParser {
public:
    Document parse(const QByteArray& bytes)
    {
        XML_Parser parser = m_parser.get();
        XML_SetUserData(parser, this);
        XML_SetElementHandler(parser, call<&XmlParser::start>, call<&XmlParser::end>);
        XML_SetCharacterDataHandler(parser, call<&XmlParser::addText>);
        XML_SetDefaultHandlerExpand(parser, call<&XmlParser::addMarkup>);
        XML_SetXmlDeclHandler(parser, call<&XmlParser::declare>);
        XML_SetEntityDeclHandler(parser, [](void* self, const char*, int, const char*, int,
                                            const char*, const char*, const char*, const char*) {
            static_cast<XmlParser*>(self)->refuse(Tr::tr("Tiled's files define no entities."));
        });
        if (bytes.startsWith("\xEF\xBB\xBF"))
            m_markup = "\xEF\xBB\xBF";
        if (XML_Parse(parser, bytes.constData(), static_cast<int>(bytes.size()), XML_TRUE)
            != XML_STATUS_OK) {
            refuse(Tr::tr("This is not sound XML: %1.")
                       .arg(XML_ErrorString(XML_GetErrorCode(parser))));
            throw Fault(*m_refusal);
        }
        const qsizetype firstEnd = bytes.indexOf('\n');
        return {std::move(m_top.children.at(0)), std::move(m_markup),
                firstEnd > 0 && bytes[firstEnd - 1] == '\r' ? "\r\n" : "\n"};
    }

private:
    static constexpr int maxElements = 2'000'000;

    template <auto member, class... Arguments>
    static void call(void* self, Arguments... arguments)
    {
        if (auto* parser = static_cast<XmlParser*>(self); !parser->m_refusal)
            (parser->*member)(arguments...);
    }

    [[nodiscard]] int line() const
    {
        return static_cast<int>(XML_GetCurrentLineNumber(m_parser.get()));
    }

    void refuse(const QString& message)
    {
        if (!m_refusal)
            m_refusal = {message, line(),
                         static_cast<int>(XML_GetCurrentColumnNumber(m_parser.get())) + 1};
        XML_StopParser(m_parser.get(), XML_FALSE);
    }

    void addMarkup(const char* text, int size) { m_markup.append(text, size); }

    void declare(const char* /*version*/, const char* encoding, int /*standalone*/)
    {
        if (encoding && qstricmp(encoding, "UTF-8") != 0)
            m_markup = R"(<?xml version="1.0" encoding="UTF-8"?>)";
        else
            XML_DefaultCurrent(m_parser.get());
    }

    void addText(const char* text, int size)
    {
        if (Element& open = *m_open.back(); open.children.empty())
            open.m_text.append(text, size);
        XML_DefaultCurrent(m_parser.get());
    }

    /// A layer may have a million of these, so they are no elements of their own.
    void addTile(const char** attributes)
    {
        ++m_depthInTile;
        const bool hasGid = attributes[0] && qstrcmp(attributes[0], "gid") == 0;
        m_open.back()->m_text.append(hasGid ? attributes[1] : "0") += ',';
        XML_DefaultCurrent(m_parser.get());
    }

    void start(const char* name, const char** attributes)
    {
        Element& parent = *m_open.back();
        if (m_depthInTile > 0
            || ((parent.is("data") || parent.is("chunk")) && qstrcmp(name, "tile") == 0))
            return addTile(attributes);
        if (m_open.size() > maxGroupDepth + 2 * maxPropertyDepth + 8) {
            return refuse(
                Tr::tr("This is nested too deeply. Groups can be %1 deep, and properties %2.")
                    .arg(maxGroupDepth)
                    .arg(maxPropertyDepth));
        }
        if (++m_elements > maxElements)
            return refuse(Tr::tr("The file has more than %1 elements.").arg(maxElements));
        parent.m_text.clear();
        Element& element = parent.add(name);
        element.m_line = line();
        element.m_attributes.reserve(XML_GetSpecifiedAttributeCount(m_parser.get()) / 2);
        for (int at = 0; at < XML_GetSpecifiedAttributeCount(m_parser.get()); at += 2)
            element.m_attributes.emplace_back(attributes[at], attributes[at + 1]);
        element.m_before = std::exchange(m_markup, {});
        XML_DefaultCurrent(m_parser.get());
        m_wasEmpty = m_markup.ends_with("/>");
        m_markup.resize(m_markup.size() - (m_wasEmpty ? 2 : 1));
        element.m_startTag = std::exchange(m_markup, {});
        m_open.push_back(&element);
    }

    void end(const char* /*name*/)
    {
        if (m_depthInTile > 0) {
            --m_depthInTile;
            return XML_DefaultCurrent(m_parser.get());
        }
        Element& element = *m_open.back();
        m_open.pop_back();
        if (std::exchange(m_wasEmpty, false))
            return;
        element.m_tail = std::exchange(m_markup, {});
        XML_DefaultCurrent(m_parser.get());
        element.m_endTag = std::exchange(m_markup, {});
    }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser{XML_ParserCreate(nullptr),
                                                                     XML_ParserFree};
    Element m_top;
    std::vector<Element*> m_open{&m_top};
    std::string m_markup; ///< Since the last tag.
    std::optional<Error> m_refusal;
    int m_elements = 0;
    int m_depthInTile = 0;
    bool m_wasEmpty = false;
};

Document Document::parse(const QByteArray& bytes)
{
    return XmlParser().parse(bytes);
}

} // namespace sortie::tiled
