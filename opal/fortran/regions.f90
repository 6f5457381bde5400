! What a program protects, as in <opalite/checkpoint.h>.
module opalite_regions
    use, intrinsic :: iso_c_binding
    use opalite_checkpoint
    use opalite_errors
    use opalite_memory
    use opalite_runtime, only: text
    use opalite_units
    implicit none (type, external)
    private
    public :: opl_checkpoint_protect, opl_checkpoint_protect_common, opl_checkpoint_protect_array
    public :: opl_checkpoint_protect_file, opl_checkpoint_unprotect, opl_checkpoint_follow, OPL_OVERLAPS

    ! `start` is the global index, from 1, of the block's first element. `ghosts` are the layers of
    ! ghost cells before the block in each dimension; without `count`, as many follow it.
    interface opl_checkpoint_protect_array
        module procedure protect_array, protect_long_array
    end interface

    type, bind(c) :: opl_array
        integer(c_size_t) :: size
        type(c_ptr) :: data
        integer(c_size_t) :: element_size, dimensions
        type(c_ptr) :: global, start, count, memory, memory_start
        integer(c_int) :: type, flags
        integer(c_int64_t) :: block
    end type

    integer(c_int), parameter :: OPL_OVERLAPS = 1

    abstract interface
        integer(c_int) function protector(checkpoint, name, data, size, error) bind(c)
            import
            type(c_ptr), value :: checkpoint, data
            character(kind=c_char), intent(in) :: name(*)
            integer(c_size_t), value :: size
            type(mca_error), intent(out) :: error
        end function
    end interface

    procedure(protector), bind(c, name='opl_checkpoint_protect') :: c_protect
    procedure(protector), bind(c, name='opl_checkpoint_protect_common') :: c_protect_common
    procedure(name_call), bind(c, name='opl_checkpoint_unprotect') :: c_unprotect

    interface
        integer(c_int) function c_protect_array(checkpoint, name, array, error) &
            bind(c, name='opl_checkpoint_protect_array')
            import
            type(c_ptr), value :: checkpoint
            character(kind=c_char), intent(in) :: name(*)
            type(opl_array), intent(in) :: array
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function c_protect_file(checkpoint, name, stream, error) &
            bind(c, name='opl_checkpoint_protect_file')
            import
            type(c_ptr), value :: checkpoint
            character(kind=c_char), intent(in) :: name(*)
            type(c_ptr), value :: stream
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function c_follow(checkpoint, name, pointer, size, error) bind(c, name='opl_checkpoint_follow')
            import
            type(c_ptr), value :: checkpoint, pointer, size
            character(kind=c_char), intent(in) :: name(*)
            type(mca_error), intent(out) :: error
        end function
    end interface

contains

    subroutine opl_checkpoint_protect(checkpoint, name, data, stat, errmsg) bind(c, name='')
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        type(*), dimension(..), target, intent(inout) :: data
        integer(c_int), intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        type(memory) :: found
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = locate(to_c(name), data, found, error)
        if (status == MCA_OK) status = c_protect(state%handle, to_c(name), found%data, found%size, error)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_protect_common(checkpoint, name, data, stat, errmsg) bind(c, name='')
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        type(*), dimension(..), target, intent(inout) :: data
        integer(c_int), intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        type(memory) :: found
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = locate(to_c(name), data, found, error)
        if (status == MCA_OK) status = c_protect_common(state%handle, to_c(name), found%data, found%size, error)
        call report(status, error, stat, errmsg)
    end subroutine

    ! `address` is the c_loc of a buffer, and `size` is in bytes. Both are read at each save and restore.
    subroutine opl_checkpoint_follow(checkpoint, name, address, size, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        type(c_ptr), pointer, intent(in) :: address ! so that only a target is accepted
        integer(c_size_t), pointer, intent(in) :: size
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = c_follow(state%handle, to_c(name), c_loc(address), c_loc(size), error)
        call report(status, error, stat, errmsg)
    end subroutine

    integer(c_int) function protect_block(handle, name, found, extents, global, start, count, ghosts, flags, block, &
                                          error) result(status)
        type(c_ptr), intent(in) :: handle
        character(*), intent(in) :: name
        type(memory), intent(in) :: found
        integer(c_int64_t), intent(in) :: extents(:), global(:), start(:)
        integer(c_int64_t), intent(in), optional :: count(:), ghosts(:)
        integer(c_int), intent(in), optional :: flags, block
        type(mca_error), intent(out) :: error
        enum, bind(c)
            enumerator :: in_global = 1, in_start, in_count, in_memory, in_memory_start
        end enum
        integer(c_int64_t), target :: columns(size(extents), in_memory_start)
        type(opl_array) :: array
        logical :: fits
        fits = size(extents) > 0 .and. size(global) == size(extents) .and. size(start) == size(extents)
        if (present(count)) fits = fits .and. size(count) == size(extents)
        if (present(ghosts)) fits = fits .and. size(ghosts) == size(extents)
        if (.not. fits) then
            status = failure(error, MCA_ERR_ARGUMENT, '"'//trim(name)// &
                             '" must be an array, and global, start, count and ghosts need a value for each dimension')
            return
        end if

        columns(:, in_global) = global
        columns(:, in_start) = start - 1
        columns(:, in_memory) = extents
        columns(:, in_memory_start) = 0
        if (present(ghosts)) columns(:, in_memory_start) = ghosts
        columns(:, in_count) = extents - 2*columns(:, in_memory_start)
        if (present(count)) columns(:, in_count) = count
        if (any(columns < 0)) then
            status = failure(error, MCA_ERR_ARGUMENT, '"'//trim(name)//'" has a start below 1, or a negative size')
            return
        end if

        columns = columns(size(extents):1:-1, :) ! into C's order
        array = opl_array(c_sizeof(array), found%data, found%element_size, size(extents, kind=c_size_t), &
                          c_loc(columns(1, in_global)), c_loc(columns(1, in_start)), c_loc(columns(1, in_count)), &
                          c_loc(columns(1, in_memory)), c_loc(columns(1, in_memory_start)), &
                          found%type, 0, 0)
        if (present(flags)) array%flags = flags
        if (present(block)) array%block = block
        status = c_protect_array(handle, to_c(name), array, error)
    end function

    subroutine protect_long_array(checkpoint, name, data, global, start, count, ghosts, stat, errmsg, flags, block) &
        bind(c, name='')
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        type(*), dimension(..), target, intent(inout) :: data
        integer(c_int64_t), intent(in) :: global(:), start(:)
        integer(c_int64_t), intent(in), optional :: count(:), ghosts(:)
        integer(c_int), intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(c_int), intent(in), optional :: flags, block
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        type(memory) :: found
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = locate(to_c(name), data, found, error)
        if (status == MCA_OK) status = protect_block(state%handle, name, found, shape(data, c_int64_t), &
                                                     global, start, count, ghosts, flags, block, error)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine protect_array(checkpoint, name, data, global, start, count, ghosts, stat, errmsg, flags, block) &
        bind(c, name='')
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        type(*), dimension(..), target, intent(inout) :: data
        integer(c_int), intent(in) :: global(:), start(:)
        integer(c_int), intent(in), optional :: count(:), ghosts(:)
        integer(c_int), intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(c_int), intent(in), optional :: flags, block
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        type(memory) :: found
        integer(c_int64_t), allocatable :: long_count(:), long_ghosts(:) ! absent unless allocated
        status = state_of(checkpoint, state, error)
        if (present(count)) long_count = int(count, c_int64_t)
        if (present(ghosts)) long_ghosts = int(ghosts, c_int64_t)
        if (status == MCA_OK) status = locate(to_c(name), data, found, error)
        if (status == MCA_OK) status = protect_block(state%handle, name, found, shape(data, c_int64_t), &
                                                     int(global, c_int64_t), int(start, c_int64_t), &
                                                     long_count, long_ghosts, flags, block, error)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine forget_file(state, path)
        type(checkpoint_state), intent(inout) :: state
        character(*), intent(in) :: path
        type(text), allocatable :: others(:)
        integer :: i, kept
        allocate (others(size(state%files)))
        kept = 0
        do i = 1, size(state%files)
            if (state%files(i)%value == path) cycle
            kept = kept + 1
            others(kept) = state%files(i)
        end do
        state%files = others(1:kept)
    end subroutine

    subroutine remember_file(state, path)
        type(checkpoint_state), intent(inout) :: state
        character(*), intent(in) :: path
        type(text) :: added
        call forget_file(state, path)
        added%value = trim(path)
        state%files = [state%files, added]
    end subroutine

    ! Whichever unit is connected to it is flushed for each checkpoint, and follows its end at `restore`.
    subroutine opl_checkpoint_protect_file(checkpoint, path, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: path
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = check_unit(path, error)
        if (status == MCA_OK) status = c_protect_file(state%handle, to_c(path), c_null_ptr, error)
        if (status == MCA_OK) call remember_file(state, path)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_unprotect(checkpoint, name, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = c_unprotect(state%handle, to_c(name), error)
        if (status == MCA_OK) call forget_file(state, name)
        call report(status, error, stat, errmsg)
    end subroutine
end module
