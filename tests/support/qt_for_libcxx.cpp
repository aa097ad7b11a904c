// Debian's Qt is built for libstdc++. These are the few of its functions that the tests call with types of
// the standard library, for the leg of scripts/platforms that uses libc++.
#include <QJsonObject>

#include <string>

#if defined(_LIBCPP_VERSION) && defined(__linux__)
std::string QByteArray::toStdString() const {
    return {constData(), static_cast<std::size_t>(size())};
}

QByteArray QByteArray::fromStdString(const std::string& text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

QJsonObject::QJsonObject(std::initializer_list<QPair<QString, QJsonValue>> members) : QJsonObject() {
    for (const auto& [key, value] : members) {
        insert(key, value);
    }
}
#endif
