#include "process/confinement.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <memory>

#include "base/error.h"

namespace gridjudge {
namespace {

// Stands in the compiled filter for the process's own id, which is not known until it exists.
constexpr std::uint32_t own_id_placeholder = 0x7ead1d00;

// Memory, time, threads, its own signals, and descriptors that it already has.
constexpr const char* harmless_calls[] = {"access",
                                          "arch_prctl",
                                          "brk",
                                          "clock_getres",
                                          "clock_gettime",
                                          "clock_nanosleep",
                                          "close",
                                          "dup",
                                          "dup2",
                                          "dup3",
                                          "exit",
                                          "exit_group",
                                          "faccessat",
                                          "faccessat2",
                                          "fstat",
                                          "futex",
                                          "getcpu",
                                          "getcwd",
                                          "getegid",
                                          "geteuid",
                                          "getgid",
                                          "getpid",
                                          "getppid",
                                          "getrandom",
                                          "getrlimit",
                                          "getrusage",
                                          "gettid",
                                          "gettimeofday",
                                          "getuid",
                                          "lseek",
                                          "madvise",
                                          "membarrier",
                                          "mmap",
                                          "mprotect",
                                          "mremap",
                                          "munmap",
                                          "nanosleep",
                                          "newfstatat",
                                          "pause",
                                          "pipe",
                                          "pipe2",
                                          "poll",
                                          "ppoll",
                                          "pread64",
                                          "pselect6",
                                          "read",
                                          "readlink",
                                          "readlinkat",
                                          "readv",
                                          "restart_syscall",
                                          "rseq",
                                          "rt_sigaction",
                                          "rt_sigprocmask",
                                          "rt_sigreturn",
                                          "rt_sigsuspend",
                                          "rt_sigtimedwait",
                                          "sched_getaffinity",
                                          "sched_yield",
                                          "select",
                                          "set_robust_list",
                                          "set_tid_address",
                                          "sigaltstack",
                                          "stat",
                                          "statx",
                                          "sysinfo",
                                          "time",
                                          "times",
                                          "uname",
                                          "write",
                                          "writev"};

std::vector<sock_filter> compile_filter(bool may_list) {
    const std::unique_ptr<void, void (*)(void*)> context(seccomp_init(SCMP_ACT_ERRNO(EPERM)),
                                                         seccomp_release);
    int failure = context ? 0 : -ENOMEM;
    const auto rule = [&](const char* name, std::initializer_list<scmp_arg_cmp> conditions = {},
                          std::uint32_t action = SCMP_ACT_ALLOW) {
        const int number = seccomp_syscall_resolve_name(name);
        if (failure != 0 || number < 0) return;  // a call that this architecture lacks
        failure =
            seccomp_rule_add_array(context.get(), action, number, conditions.size(), conditions.begin());
    };
    for (const char* name : harmless_calls) rule(name);
    if (may_list) rule("getdents64");
    constexpr std::uint64_t writing = O_ACCMODE | O_CREAT | O_TRUNC;
    rule("open", {{1, SCMP_CMP_MASKED_EQ, writing, O_RDONLY}});
    rule("openat", {{2, SCMP_CMP_MASKED_EQ, writing, O_RDONLY}});
    rule("clone", {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD}});
    rule("clone3", {}, SCMP_ACT_ERRNO(ENOSYS));  // its flags cannot be seen, and glibc falls back on clone
    rule("execveat",
         {{0, SCMP_CMP_EQ, Confinement::program_descriptor, 0}, {4, SCMP_CMP_EQ, AT_EMPTY_PATH, 0}});
    rule("prlimit64", {{0, SCMP_CMP_EQ, 0, 0}, {2, SCMP_CMP_EQ, 0, 0}});
    rule("kill", {{0, SCMP_CMP_EQ, own_id_placeholder, 0}});
    rule("tgkill", {{0, SCMP_CMP_EQ, own_id_placeholder, 0}});
    for (const unsigned command : {F_GETFD, F_SETFD, F_GETFL, F_DUPFD_CLOEXEC})
        rule("fcntl", {{1, SCMP_CMP_EQ, command, 0}});

    const Descriptor file(::memfd_create("filter", MFD_CLOEXEC));
    if (failure == 0) failure = seccomp_export_bpf(context.get(), file.get());
    if (failure != 0) throw JudgeError("libseccomp cannot build the filter (error {})", -failure);
    const auto size = static_cast<std::size_t>(::lseek(file.get(), 0, SEEK_END));
    std::vector<sock_filter> filter(size / sizeof(sock_filter));
    if (::pread(file.get(), filter.data(), size, 0) != static_cast<ssize_t>(size))
        throw system_error("cannot read the seccomp filter");
    return filter;
}

}  // namespace

const ConfinementSupport& confinement_support() {
    static const ConfinementSupport support = [] {
        const long version =
            ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
        // A kernel that has filters objects to the null program, and one without them to the mode.
        const bool seccomp = ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) < 0 && errno == EFAULT;
        return ConfinementSupport{version > 0 ? static_cast<int>(version) : 0, seccomp};
    }();
    return support;
}

Confinement::Confinement(const fs::path& program, const std::vector<fs::path>& readable,
                         const std::vector<fs::path>& listable) {
    const ConfinementSupport& support = confinement_support();
    if (support.seccomp && listable.empty()) {
        static const std::vector<sock_filter> compiled = compile_filter(false);
        filter_ = compiled;
    } else if (support.seccomp) {
        static const std::vector<sock_filter> compiled = compile_filter(true);
        filter_ = compiled;
    }
    if (support.landlock_version == 0) return;

    // Version 1 knows 13 rights over files; versions 2 and 3 add moving and truncating.
    const int rights = 12 + std::min(support.landlock_version, 3);
    const landlock_ruleset_attr everything{.handled_access_fs = (std::uint64_t{1} << rights) - 1};
    ruleset_ = Descriptor(
        static_cast<int>(::syscall(SYS_landlock_create_ruleset, &everything, sizeof everything, 0)));
    constexpr std::uint64_t run = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
    if (!ruleset_ || !allow(program.c_str(), run))
        throw JudgeError(system_error("cannot set up Landlock").what());
    for (const char* libraries : {"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib"})
        allow(libraries, run);
    for (const char* file : {"/etc/ld.so.cache", "/dev/urandom", "/sys/devices/system/cpu"}) {
        allow(file, LANDLOCK_ACCESS_FS_READ_FILE);
    }
    for (const fs::path& path : readable) allow(path.c_str(), run);
    for (const fs::path& path : listable) allow(path.c_str(), run | LANDLOCK_ACCESS_FS_READ_DIR);
}

bool Confinement::allow(const char* path, std::uint64_t access) {
    const Descriptor place(::open(path, O_PATH | O_CLOEXEC));
    const landlock_path_beneath_attr beneath{access, place.get()};
    return place &&
           ::syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &beneath, 0) == 0;
}

bool Confinement::restrict_files() {
    if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return false;
    if (!ruleset_) return true;
    allow("/proc/self", LANDLOCK_ACCESS_FS_READ_FILE);  // the sanitizers read their own memory map
    return ::syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0;
}

bool Confinement::restrict_calls() {
    const rlimit few{max_descriptors, max_descriptors};
    if (::setrlimit(RLIMIT_NOFILE, &few) != 0) return false;
    if (filter_.empty()) return true;
    for (sock_filter& instruction : filter_) {
        if (instruction.k == own_id_placeholder) instruction.k = static_cast<std::uint32_t>(::getpid());
    }
    const sock_fprog program{static_cast<unsigned short>(filter_.size()), filter_.data()};
    return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace gridjudge
