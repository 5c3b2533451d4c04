#include "base/cache.h"

#include <gtest/gtest.h>

#include "base/error.h"
#include "base/parallel.h"

namespace gridjudge {

class CacheTest : public testing::Test {
protected:
    // Random-looking bytes, so that a file system that compresses still counts them.
    static std::string payload() {
        std::string bytes(100'000, '\0');
        std::uint32_t state = 1;
        for (char& byte : bytes) byte = static_cast<char>((state = state * 1664525 + 1013904223) >> 24);
        return bytes;
    }

    Cache::Entry get(Cache& cache, const std::string& key) {
        return cache.get(key, [&](const fs::path& building) {
            ++made;
            create_file(building / "product", payload());
            return true;
        });
    }

    static void age(const fs::path& path, int hours) {
        fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(hours));
    }

    TemporaryFolder folder;
    std::atomic<int> made = 0;
};

TEST_F(CacheTest, JudgesThatShareItMakeEachEntryOnce) {
    parallel_for(24, 8, [&](std::size_t i) {
        Cache cache(folder.path(), 100 * mib);
        EXPECT_EQ(read_file(get(cache, std::to_string(i / 8))->folder / "product"), payload());
    });
    EXPECT_EQ(made, 3);
}

TEST_F(CacheTest, ADamagedEntryIsMadeAgain) {
    const std::vector<std::function<void(const fs::path&)>> damages{
        [](const fs::path& entry) { fs::resize_file(entry / "product", 10); },
        [](const fs::path& entry) { replace_file(entry / "product", payload().replace(500, 3, "odd")); },
        [](const fs::path& entry) { fs::permissions(entry / "product", fs::perms::owner_all); },
        [](const fs::path& entry) { fs::remove(entry / "product"); },
        [](const fs::path& entry) { fs::remove(entry / "seal"); },
    };
    Cache cache(folder.path(), 100 * mib);
    for (const auto& damage : damages) {
        damage(get(cache, "key")->folder);
        EXPECT_EQ(cache.find("key"), nullptr);
        EXPECT_EQ(read_file(get(cache, "key")->folder / "product"), payload());
    }
    EXPECT_EQ(made, 1 + std::ssize(damages));
}

TEST_F(CacheTest, APartIsCheckedWhenItIsRead) {
    Cache cache(folder.path(), 100 * mib);
    const Cache::Entry entry = cache.get("key", [](const fs::path& into) {
        write_cache_part(into, "first", "some bytes");
        return true;
    });
    EXPECT_EQ(read_cache_part(entry->folder, "first"), "some bytes");
    EXPECT_EQ(read_cache_part(entry->folder, "absent"), std::nullopt);
    std::string stored = read_file(entry->folder / "first.part");
    stored[0] = 'S';
    replace_file(entry->folder / "first.part", stored);
    EXPECT_NE(cache.find("key"), nullptr);
    EXPECT_EQ(read_cache_part(entry->folder, "first"), std::nullopt);
}

TEST_F(CacheTest, AFailedBuildLeavesNothing) {
    Cache cache(folder.path(), mib);
    EXPECT_EQ(cache.get("key", [](const fs::path&) { return false; }), nullptr);
    EXPECT_THROW(cache.get("key", [](const fs::path&) -> bool { throw Error("no"); }), Error);
    EXPECT_EQ(cache.find("key"), nullptr);
    EXPECT_TRUE(fs::is_empty(folder.path() / "building"));
    EXPECT_NE(get(cache, "key"), nullptr);
}

TEST_F(CacheTest, EvictsTheLeastRecentlyUsedThatNobodyHolds) {
    Cache roomy(folder.path(), 100 * mib);
    const Cache::Entry held = get(roomy, "held");
    age(held->folder, 9);
    age(get(roomy, "used_again")->folder, 8);
    age(get(roomy, "stale")->folder, 7);
    age(get(roomy, "recent")->folder, 1);
    get(roomy, "used_again");

    Cache tight(folder.path(), roomy.trim() - 1);
    EXPECT_LE(tight.trim(), tight.limit_bytes());
    EXPECT_EQ(tight.find("stale"), nullptr);
    for (const char* key : {"held", "used_again", "recent"}) EXPECT_NE(tight.find(key), nullptr) << key;
}

TEST_F(CacheTest, StaysWithinItsLimitThroughManyShortLivedJudges) {
    const auto size = [&] { return Cache(folder.path(), 100 * mib).trim(); };
    for (int judge = 0; judge < 40; ++judge) {
        if (judge == 30) replace_file(folder.path() / "tally", "x");
        Cache(folder.path(), mib).save(std::to_string(judge), std::string(100'000, 'x'));
    }
    EXPECT_LE(size(), mib);
    EXPECT_GT(size(), mib / 2);
    EXPECT_TRUE(fs::exists(folder.path() / "saved/39"));
}

TEST_F(CacheTest, RemovesWhatAKilledJudgeLeft) {
    create_file(folder.path() / "building/left/half", "x");
    create_file(folder.path() / "building/fresh/half", "x");
    age(folder.path() / "building/left", 1);
    Cache(folder.path(), mib).save("note", "x");
    EXPECT_FALSE(fs::exists(folder.path() / "building/left"));
    EXPECT_TRUE(fs::exists(folder.path() / "building/fresh"));

    age(folder.path() / "building/fresh", 1);
    Cache(folder.path(), mib).trim();
    EXPECT_FALSE(fs::exists(folder.path() / "building/fresh"));
}

}  // namespace gridjudge
