#include "editor/export/OptionsForm.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace ww {

OptionsForm::OptionsForm(const Exporter& exporter) : m_options(exporter, {}), m_refusal(new QLabel)
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (const Property& option : exporter.options()) {
        QWidget* field = fieldFor(option);
        field->setObjectName(option.key);
        field->setAccessibleName(option.label);
        field->setToolTip(option.help);
        if (option.kind == Kind::Flag)
            form->addRow(field);
        else
            form->addRow(option.label, field);
    }
    m_refusal->setObjectName("refusal");
    m_refusal->setProperty("tone", "error");
    m_refusal->setTextFormat(Qt::PlainText);
    m_refusal->setWordWrap(true);
    form->addRow(m_refusal);
    showState();
}

QWidget* OptionsForm::fieldFor(const Property& option)
{
    if (option.kind == Kind::Flag) {
        auto* box = new QCheckBox(option.label);
        box->setChecked(std::get<bool>(option.fallback));
        connect(box, &QCheckBox::toggled, this, [this, &option](bool isOn) { set(option, Value(isOn)); });
        return box;
    }
    if (option.kind == Kind::Choice || option.options) {
        auto* list = new QComboBox;
        for (const Choice& choice : option.choices)
            list->addItem(choice.label, choice.key);
        list->setCurrentIndex(list->findData(std::get<QString>(option.fallback)));
        connect(list, &QComboBox::activated, this,
                [this, &option, list] { set(option, Value(list->currentData().toString())); });
        return list;
    }
    auto* edit = new QLineEdit(option.isOptional() ? QString() : valueLabel({}, m_options, option));
    edit->setPlaceholderText(option.unsetLabel);
    connect(edit, &QLineEdit::textEdited, this, [this, &option](const QString& text) {
        set(option, text.trimmed().isEmpty() ? option.fallback : option.parse(text));
    });
    return edit;
}

void OptionsForm::offer(const Document& document)
{
    for (const Property& option : m_options.typeAs<Exporter>()->options()) {
        if (!option.options)
            continue;
        auto* list = findChild<QComboBox*>(option.key);
        list->clear();
        list->addItem(option.unsetLabel, QString());
        for (const Choice& choice : option.options(document, m_options))
            list->addItem(choice.label, choice.key);
        list->setCurrentIndex(std::max(list->findData(std::get<QString>(m_options.value(option.index))), 0));
        m_options.setValue(option.index, list->currentData().toString());
    }
}

void OptionsForm::set(const Property& option, const Result<Value>& value)
{
    m_refusals.remove(option.index);
    if (value)
        m_options.setValue(option.index, *value);
    else
        m_refusals.insert(option.index, value.problem().message());
    showState();
    Q_EMIT changed();
}

void OptionsForm::setPartial(bool isPartial)
{
    const Exporter& exporter = *m_options.typeAs<Exporter>();
    for (const Property& option : exporter.options())
        findChild<QWidget*>(option.key)->setEnabled(!isPartial || !exporter.form.onlyForAll.contains(option.key));
}

void OptionsForm::showState()
{
    for (const Property& option : m_options.typeAs<Exporter>()->options())
        static_cast<QFormLayout*>(layout())->setRowVisible(findChild<QWidget*>(option.key),
                                                           !option.appliesTo || option.appliesTo(m_options)
                                                               || m_refusals.contains(option.index));
    m_refusal->setText(m_refusals.values().join('\n'));
    m_refusal->setHidden(m_refusals.isEmpty());
}

} // namespace ww
