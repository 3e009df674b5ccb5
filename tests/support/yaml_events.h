#pragma once

#include "core/rules/yaml/tidy_yaml.h"

#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <optional>
#include <sstream>

namespace sortie::test {

/// Writes down each event with its place.
class YamlEventLog : public YAML::EventHandler {
public:
    /// None for a text that is not tidy.
    static std::optional<std::string> ofTidyReader(const QByteArray& text)
    {
        YamlEventLog log;
        return readTidyYaml(text, log) ? std::optional(log.m_lines.str()) : std::nullopt;
    }

    static std::string ofYamlCpp(const QByteArray& text)
    {
        YamlEventLog log;
        std::istringstream stream(text.toStdString());
        try {
            for (YAML::Parser parser(stream); parser.HandleNextDocument(log);) {
            }
        } catch (const YAML::Exception& failure) {
            return failure.what();
        }
        return log.m_lines.str();
    }

    void OnDocumentStart(const YAML::Mark& mark) override { at(mark) << "document"; }
    void OnDocumentEnd() override { m_lines << "\ndocument ends"; }
    void OnSequenceEnd() override { m_lines << "\nlist ends"; }
    void OnMapEnd() override { m_lines << "\nmap ends"; }
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { at(mark, anchor) << '~'; }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        at(mark, anchor) << '*';
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override
    {
        at(mark, anchor) << tag << " <" << value << '>';
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override
    {
        at(mark, anchor) << tag << " list " << style;
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override
    {
        at(mark, anchor) << tag << " map " << style;
    }

private:
    std::ostream& at(const YAML::Mark& mark, YAML::anchor_t anchor = YAML::NullAnchor)
    {
        return m_lines << '\n'
                       << mark.pos << ' ' << mark.line << ':' << mark.column << " &" << anchor
                       << ' ';
    }

    std::ostringstream m_lines;
};

} // namespace sortie::test
