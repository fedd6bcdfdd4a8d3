#pragma once

#include "extension/Exporter.h"

#include <QWidget>

class QLabel;

namespace ww {

/// A field for each option of one format. Each has its option's key as its object name.
class OptionsForm final : public QWidget
{
    Q_OBJECT

public:
    explicit OptionsForm(const Exporter& exporter);

    [[nodiscard]] const Object& options() const { return m_options; }
    /// Whether all that has been typed could be read.
    [[nodiscard]] bool isSound() const { return m_refusals.isEmpty(); }
    /// Offers what the document has, where an option is one of its objects.
    void offer(const Document& document);
    /// Greys out the options that mean nothing for a selection.
    void setPartial(bool isPartial);

Q_SIGNALS:
    void changed();

private:
    QWidget* fieldFor(const Property& option);
    void set(const Property& option, const Result<Value>& value);
    void showState();

    Object m_options;
    QMap<int, QString> m_refusals;
    QLabel* m_refusal;
};

} // namespace ww
