#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLayout>
#include <QPushButton>

// What the dialogs that mend a scenario's text have in common.
namespace ww {

/// It takes the width that it is given, however long its words are.
inline QLabel* wrappedText(const QString& text, const char* tone = "")
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    label->setProperty("tone", tone);
    label->setAlignment(Qt::AlignTop);
    return label;
}

inline QDialogButtonBox* addAcceptAndCancel(QDialog& dialog, const QString& label)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(label, QDialogButtonBox::AcceptRole)->setObjectName("accept");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    return buttons;
}

} // namespace ww
