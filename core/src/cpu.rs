//! Choosing the processor's instructions at run time, so that one build runs on every CPU.

/// Runs `job`, compiled a second time for AVX2 and BMI where the processor has them. Only code that
/// is inlined into `job` gains, so mark it and its callees `#[inline(always)]`.
#[inline(always)]
pub(crate) fn with_best_instructions<T>(job: impl FnOnce() -> T) -> T {
    with_best_instructions_on(
        &mut (),
        #[inline(always)]
        |()| job(),
    )
}

/// The same for a job that changes `subject`. As an argument that is known to share no memory, so
/// its parts can stay in registers.
#[inline(always)]
pub(crate) fn with_best_instructions_on<S, T>(subject: &mut S, job: impl FnOnce(&mut S) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::sync::LazyLock;

        static IS_MODERN: LazyLock<bool> = LazyLock::new(|| {
            use std::arch::is_x86_feature_detected as has;
            has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt")
        });

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn modern<S, T>(subject: &mut S, job: impl FnOnce(&mut S) -> T) -> T {
            job(subject)
        }

        if *IS_MODERN {
            // SAFETY: the processor has every feature that `modern` is compiled for, and `job` is
            // safe code. docs/performance.md has the gain.
            #[allow(unsafe_code)]
            return unsafe { modern(subject, job) };
        }
    }
    portable(subject, job)
}

#[inline(never)]
#[cfg_attr(movetext_web, optimize(speed))]
fn portable<S, T>(subject: &mut S, job: impl FnOnce(&mut S) -> T) -> T {
    job(subject)
}
