! Usage: module fresh|again|unchecked|retyped. The module, in one process.
module fixtures
    use opalite
    implicit none (type, external)

    type :: particle
        real :: x, y
        integer :: id
    end type

    logical :: refuses = .false.

contains

    subroutine expect(holds, what)
        logical, intent(in) :: holds
        character(*), intent(in) :: what
        if (.not. holds) error stop 'failed: '//what
    end subroutine

    subroutine write_own_file(job, stat)
        type(opl_checkpoint), intent(in) :: job
        integer, intent(inout) :: stat
        character(:), allocatable :: path
        integer :: unit
        call opl_checkpoint_route_file(job, 'own.dat', path)
        open (newunit=unit, file=path, form='unformatted', status='new')
        write (unit) 4711
        close (unit)
        if (refuses) stat = MCA_ERR_BUSY
    end subroutine
end module

program module_test
    use, intrinsic :: iso_fortran_env, only: int64, real64
    use, intrinsic :: iso_c_binding, only: c_loc, c_ptr, c_size_t
    use fixtures
    implicit none (type, external)

    type(opl_runtime) :: runtime
    type(opl_checkpoint) :: job
    type(particle), target :: particles(3) = particle(0, 0, 0)
    complex(real64), target :: z = 0
    character(5), target :: words(2) = ''
    integer, allocatable, target :: grid(:, :), empty(:)
    integer, target :: table(4, 3) = 0
    real, target :: edges(2, 2) = 0, buffers(2) = 0, added = 7, dropped = 0
    type(c_ptr), target :: current
    integer(c_size_t), target :: current_size = 4
    integer :: stat, log, raw, records
    character(200) :: message
    logical :: restored, stop

    call expect(opl_timer_ns(runtime) == 0, 'a runtime that is not open')
    call opl_open(runtime)
    call expect(opl_argument_count(runtime) == 1, '--mca is taken out')
    call expect(opl_timer_name(runtime) == 'posix', '--mca is obeyed')
    call opl_checkpoint_take(job, stat, message)
    call expect(stat == MCA_ERR_STATE, 'a checkpoint that is not open')

    call opl_checkpoint_open(runtime, 'job   ', job)
    if (opl_argument(runtime, 1) == 'unchecked') call opl_checkpoint_protect(job, 'row', table(1, :))
    call refuse_sections(table)
    call refuse_units()
    call protect_all()
    call protect_changing()
    if (opl_argument(runtime, 1) == 'again') call look_inside()
    call opl_checkpoint_restore(job, restored)
    call expect(restored .eqv. opl_argument(runtime, 1) == 'again', 'restored')
    if (restored) then
        call check_restored()
    else
        call compute_and_save()
    end if
    write (log, '(f3.1)') 2.5
    write (raw) 'end'
    write (records) 'end'
    call opl_checkpoint_close(job)
    call time_a_region()
    call opl_close(runtime)

contains

    subroutine expect_refusal(cause)
        character(*), intent(in) :: cause
        call expect(stat == MCA_ERR_ARGUMENT, cause)
        call expect(index(message, cause) > 0, trim(message))
    end subroutine

    subroutine refuse_sections(unbounded)
        integer, target, intent(inout) :: unbounded(*)
        call opl_checkpoint_protect(job, 'row', table(1, :), stat, message)
        call expect_refusal('"row" is not contiguous')
        call opl_checkpoint_protect(job, 'x', particles%x, stat, message)
        call expect_refusal('"x" is not contiguous')
        call opl_checkpoint_protect_common(job, 'backwards', table(4:1:-1, 1), stat, message)
        call expect_refusal('"backwards" is not contiguous')
        call opl_checkpoint_protect_array(job, 'inside', table(2:3, :), [2, 3], [1, 1], stat=stat, errmsg=message)
        call expect_refusal('"inside" is not contiguous')
        call opl_checkpoint_protect(job, 'unbounded', unbounded, stat, message)
        call expect_refusal('assumed size')
        call opl_checkpoint_protect_array(job, 'table', table, [4], [1], stat=stat, errmsg=message)
        call expect_refusal('a value for each dimension')
        call opl_checkpoint_protect_array(job, 'table', table, [4, 3], [0, 0], stat=stat, errmsg=message)
        call expect_refusal('a start below 1')
    end subroutine

    subroutine refuse_units()
        integer :: unit
        open (newunit=unit, file='overwritten')
        call opl_checkpoint_protect_file(job, 'overwritten', stat, message)
        call expect_refusal("open it with position='append'")
        close (unit)

        call opl_checkpoint_protect_file(job, 'overwritten')
        open (newunit=unit, file='overwritten', position='rewind')
        call opl_checkpoint_restore(job, stat=stat, errmsg=message)
        call expect_refusal("open it with position='append'")
        close (unit)
        call opl_checkpoint_unprotect(job, 'overwritten')
    end subroutine

    subroutine protect_changing()
        current = c_loc(buffers(1))
        call opl_checkpoint_follow(job, 'swapped', current, current_size)
        call opl_checkpoint_protect_array(job, 'edges', edges(:, 1), [3], [1], flags=OPL_OVERLAPS)
        call opl_checkpoint_protect_array(job, 'edges', edges(:, 2), [3], [2], flags=OPL_OVERLAPS, block=1)
        if (opl_argument(runtime, 1) == 'retyped') then
            call opl_checkpoint_unprotect(job, 'edges')
            call opl_checkpoint_protect_array(job, 'edges', table(1:3, 1), [3], [1])
        end if
        if (opl_argument(runtime, 1) == 'fresh') then
            call opl_checkpoint_protect(job, 'dropped', dropped)
        else
            call opl_checkpoint_discard(job, 'dropped')
            call opl_checkpoint_allow_missing(job, 'added')
            call opl_checkpoint_protect(job, 'added', added)
        end if
    end subroutine

    subroutine protect_all()
        allocate (grid(0:4, -1:3), empty(0), source=-1)
        call opl_checkpoint_identify(job, 'an input')
        call opl_checkpoint_identify_as(job, 'order', [4, 2])
        call opl_checkpoint_identify_file(job, 'deck')
        call opl_checkpoint_protect(job, 'particles', particles)
        call opl_checkpoint_protect_common(job, 'z', z)
        call opl_checkpoint_protect(job, 'words', words)
        call opl_checkpoint_protect(job, 'empty', empty)
        call opl_checkpoint_protect(job, 'column', table(1:2, 3:3))
        call opl_checkpoint_protect_array(job, 'grid', grid, [3_int64, 2_int64], [1_int64, 1_int64], &
                                          count=[3_int64, 2_int64], ghosts=[1_int64, 2_int64])
        open (newunit=log, file='log', position='append', decimal='comma')
        open (newunit=raw, file='raw', position='append', access='stream')
        call opl_checkpoint_protect_file(job, 'log')
        call opl_checkpoint_protect_file(job, 'raw')
        open (newunit=records, file='records', position='append', form='unformatted', action='write')
        call opl_checkpoint_protect_file(job, 'records')
        call opl_checkpoint_before_save(job, write_own_file)
    end subroutine

    subroutine compute_and_save()
        particles(3) = particle(1, 2, 33)
        z = (1, -7)
        words = ['first', 'other']
        table(2, 3) = 5
        grid(1:3, 1:2) = reshape([11, 21, 31, 12, 22, 32], [3, 2])
        grid(0, :) = -2
        edges = reshape([1, 2, 2, 3], [2, 2])
        buffers(2) = 9
        current = c_loc(buffers(2))
        write (log, '(a)') 'saved'
        write (raw) 'saved'

        refuses = .true.
        call opl_checkpoint_request(job, stop=.true.)
        call opl_checkpoint_poll(job, stop)
        call expect(.not. stop, 'a refusal does not end the program')
        refuses = .false.
        call opl_checkpoint_poll(job, stop)
        call expect(stop, 'it stops')
        write (log, '(a)') 'and then lost'
        write (raw) 'and then lost'
    end subroutine

    subroutine look_inside()
        character(:), allocatable :: name, path
        integer(int64) :: size
        integer :: unit, own, part(2)
        logical :: found
        call opl_checkpoint_find(job, found)
        call expect(found, 'found')
        call expect(opl_checkpoint_stored_ranks(job) == 1, 'stored_ranks')
        call expect(opl_checkpoint_stored(job, 1, name, size), 'stored')
        call expect(name == 'column', 'the first is number 1')
        call expect(.not. opl_checkpoint_stored(job, 12, name, size), 'there are eleven')
        call opl_checkpoint_stored_size(job, 'words', size)
        call expect(size == 10, 'stored_size')
        call opl_checkpoint_stored_size_of(job, 0, 'absent', size, stat)
        call expect(stat == MCA_ERR_NOT_FOUND, 'stored_size_of')
        call opl_checkpoint_read(job, 'column', part)
        call expect(all(part == [0, 5]), 'read')
        call opl_checkpoint_read_from(job, 0, 'grid', part, first=3_int64)
        call expect(all(part == [31, 12]), 'read_from')

        call opl_checkpoint_stored_file(job, 0, 'own.dat', path)
        open (newunit=unit, file=path, form='unformatted', status='old')
        read (unit) own
        close (unit)
        call expect(own == 4711, 'stored_file')
    end subroutine

    subroutine check_restored()
        call expect(particles(3)%id == 33, 'a derived type')
        call expect(nint(z%im) == -7, 'a scalar')
        call expect(words(2) == 'other', 'text')
        call expect(table(2, 3) == 5, 'a section')
        call expect(grid(3, 1) == 31, 'an array')
        call expect(count(grid == -1) == 25 - 6, 'its ghost cells')
        call expect(all(nint(edges) == reshape([1, 2, 2, 3], [2, 2])), 'blocks that overlap')
        call expect(nint(buffers(1)) == 9, 'follow')
        call expect(nint(added) == 7, 'allow_missing')
    end subroutine

    subroutine time_a_region()
        type(opl_profile) :: profile
        type(opl_region) :: solve
        integer(int64) :: began
        integer :: i
        began = opl_timer_ns(runtime)
        call opl_profile_open(runtime, profile)
        call opl_profile_region(profile, 'solve', solve)
        do i = 1, 3
            call opl_region_enter(solve)
            call opl_region_leave(solve)
        end do
        call opl_profile_suspend(profile)
        call opl_profile_resume(profile)
        call opl_profile_close(profile)
        call expect(opl_timer_seconds(runtime) > real(began, real64)*1e-9_real64, 'the timer runs')
    end subroutine
end program
