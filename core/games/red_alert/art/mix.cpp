#include "core/games/red_alert/art/mix.h"

#include "core/games/red_alert/art/art_bytes.h"
#include "core/model/tr.h"

// OpenSSL's newer interface has Blowfish only in a module that may not be installed.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/blowfish.h>
#include <openssl/bn.h>

#include <array>
#include <memory>

namespace sortie {
namespace {

constexpr int mixEncryptedFlag = 2;
constexpr int mixKeyBlockSize = 40;
constexpr int mixEncryptedIndexAt = 4 + 2 * mixKeyBlockSize;

qint64 mixIndexSize(int count)
{
    return 6 + qint64{12} * count;
}

const unsigned char* unsignedBytes(QByteArrayView bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

/// One block of the cipher's key, opened with the game's public RSA key.
QByteArray openedKeyBlock(QByteArrayView block)
{
    using Number = std::unique_ptr<BIGNUM, decltype(&BN_free)>;
    const auto numberOf = [](QByteArrayView bytes, auto convert) {
        return Number(convert(unsignedBytes(bytes), int(bytes.size()), nullptr), BN_free);
    };
    const Number modulus = numberOf(
        QByteArray::fromHex(
            "51bcda086d39fce4565160d651713fa2e8aa54fa6682b04aabdd0e6af8b0c1e6d1fb4f3daa437f15"),
        BN_bin2bn);
    const Number exponent = numberOf(QByteArray::fromHex("010001"), BN_bin2bn);
    const Number sealed = numberOf(block, BN_lebin2bn);
    const Number opened(BN_new(), BN_free);
    const std::unique_ptr<BN_CTX, decltype(&BN_CTX_free)> context(BN_CTX_new(), BN_CTX_free);

    QByteArray bytes(mixKeyBlockSize, 0);
    BN_mod_exp(opened.get(), sealed.get(), exponent.get(), modulus.get(), context.get());
    BN_bn2lebinpad(opened.get(), reinterpret_cast<unsigned char*>(bytes.data()), mixKeyBlockSize);
    return bytes.chopped(1);
}

/// The index with its padding, or nothing when the head is cut short.
QByteArray decryptedMixIndex(QByteArrayView head)
{
    if (head.size() < mixEncryptedIndexAt)
        return {};
    const QByteArray secret = openedKeyBlock(head.sliced(4, mixKeyBlockSize))
                              + openedKeyBlock(head.sliced(4 + mixKeyBlockSize, mixKeyBlockSize));
    BF_KEY key;
    BF_set_key(&key, 56, unsignedBytes(secret));

    ArtBytes sealed(head, mixEncryptedIndexAt);
    QByteArray index;
    while (index.size() < mixIndexSize(ArtBytes(index).word())) {
        const QByteArrayView block = sealed.take(BF_BLOCK);
        if (sealed.ranOut())
            return {};
        std::array<unsigned char, BF_BLOCK> plain{};
        BF_ecb_encrypt(unsignedBytes(block), plain.data(), &key, BF_DECRYPT);
        index.append(reinterpret_cast<const char*>(plain.data()), BF_BLOCK);
    }
    return index;
}

Result<MixIndex> mixEntriesOf(QByteArrayView bytes, qint64 bodyAt, qint64 archiveSize)
{
    ArtBytes reader(bytes);
    const int count = reader.word();
    const qint64 bodySize = reader.number(4);
    if (reader.ranOut() || mixIndexSize(count) > bytes.size() || bodyAt + bodySize > archiveSize)
        return Error{Tr::tr("The archive is cut short, or is not a MIX archive.")};

    MixIndex index;
    for (int entry = 0; entry < count; ++entry) {
        const std::uint32_t hash = reader.number(4);
        const qint64 offset = reader.number(4);
        const qint64 size = reader.number(4);
        if (bodyAt + offset + size > archiveSize)
            return Error{Tr::tr("File %1 of the archive lies outside it.").arg(entry + 1)};
        index.insert(hash, {bodyAt + offset, size});
    }
    return index;
}

} // namespace

Result<MixIndex> readMixIndex(QByteArrayView head, qint64 archiveSize)
{
    ArtBytes reader(head);
    const bool hasFlags = reader.word() == 0;
    const int flags = reader.word();
    if (hasFlags && (flags & mixEncryptedFlag) != 0) {
        const QByteArray index = decryptedMixIndex(head);
        return mixEntriesOf(index, mixEncryptedIndexAt + index.size(), archiveSize);
    }
    const qint64 indexAt = hasFlags && !reader.ranOut() ? 4 : 0;
    const QByteArrayView index = head.sliced(indexAt);
    return mixEntriesOf(index, indexAt + mixIndexSize(ArtBytes(index).word()), archiveSize);
}

} // namespace sortie
