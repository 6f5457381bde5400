! Looking into a checkpoint before `restore`, and routed files, as in <opalite/checkpoint.h>. Sizes
! are in bytes, and ranks are MPI's, from 0.
module opalite_stored
    use, intrinsic :: iso_c_binding
    use opalite_checkpoint
    use opalite_errors
    use opalite_memory
    implicit none (type, external)
    private
    public :: opl_checkpoint_allow_any_ranks, opl_checkpoint_find, opl_checkpoint_stored_ranks
    public :: opl_checkpoint_stored, opl_checkpoint_stored_size, opl_checkpoint_stored_size_of
    public :: opl_checkpoint_read, opl_checkpoint_read_from, opl_checkpoint_discard, opl_checkpoint_allow_missing
    public :: opl_checkpoint_route_file, opl_checkpoint_stored_file

    integer(c_size_t), parameter :: path_limit = 4096

    procedure(name_call), bind(c, name='opl_checkpoint_discard') :: c_discard
    procedure(name_call), bind(c, name='opl_checkpoint_allow_missing') :: c_allow_missing

    interface
        subroutine c_allow_any_ranks(checkpoint) bind(c, name='opl_checkpoint_allow_any_ranks')
            import
            type(c_ptr), value :: checkpoint
        end subroutine

        integer(c_truth) function c_stored(checkpoint, index, name, size) bind(c, name='opl_checkpoint_stored')
            import
            type(c_ptr), value :: checkpoint
            integer(c_size_t), value :: index
            type(c_ptr), intent(out) :: name
            integer(c_size_t), intent(out) :: size
        end function

        integer(c_int) function c_find(checkpoint, found, error) bind(c, name='opl_checkpoint_find')
            import
            type(c_ptr), value :: checkpoint
            integer(c_truth), intent(out) :: found
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function c_stored_ranks(checkpoint) bind(c, name='opl_checkpoint_stored_ranks')
            import
            type(c_ptr), value :: checkpoint
        end function

        integer(c_int) function c_stored_size(checkpoint, name, size, error) &
            bind(c, name='opl_checkpoint_stored_size')
            import
            type(c_ptr), value :: checkpoint
            character(kind=c_char), intent(in) :: name(*)
            integer(c_size_t), intent(out) :: size
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function c_stored_size_of(checkpoint, rank, name, size, error) &
            bind(c, name='opl_checkpoint_stored_size_of')
            import
            type(c_ptr), value :: checkpoint
            integer(c_int), value :: rank
            character(kind=c_char), intent(in) :: name(*)
            integer(c_size_t), intent(out) :: size
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function c_read(checkpoint, name, data, size, error) bind(c, name='opl_checkpoint_read')
            import
            type(c_ptr), value :: checkpoint
            character(kind=c_char), intent(in) :: name(*)
            type(c_ptr), value :: data
            integer(c_size_t), value :: size
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function c_read_from(checkpoint, rank, name, offset, data, size, error) &
            bind(c, name='opl_checkpoint_read_from')
            import
            type(c_ptr), value :: checkpoint
            integer(c_int), value :: rank
            character(kind=c_char), intent(in) :: name(*)
            integer(c_int64_t), value :: offset
            type(c_ptr), value :: data
            integer(c_size_t), value :: size
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function c_route_file(checkpoint, name, path, size, error) &
            bind(c, name='opl_checkpoint_route_file')
            import
            type(c_ptr), value :: checkpoint
            character(kind=c_char), intent(in) :: name(*)
            character(kind=c_char), intent(out) :: path(*)
            integer(c_size_t), value :: size
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function c_stored_file(checkpoint, rank, name, path, size, error) &
            bind(c, name='opl_checkpoint_stored_file')
            import
            type(c_ptr), value :: checkpoint
            integer(c_int), value :: rank
            character(kind=c_char), intent(in) :: name(*)
            character(kind=c_char), intent(out) :: path(*)
            integer(c_size_t), value :: size
            type(mca_error), intent(out) :: error
        end function
    end interface

contains

    subroutine opl_checkpoint_allow_any_ranks(checkpoint, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) call c_allow_any_ranks(state%handle)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_find(checkpoint, found, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        logical, intent(out) :: found
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        integer(c_truth) :: answer
        status = state_of(checkpoint, state, error)
        answer = 0
        if (status == MCA_OK) status = c_find(state%handle, answer, error)
        found = answer /= 0
        call report(status, error, stat, errmsg)
    end subroutine

    integer function opl_checkpoint_stored_ranks(checkpoint) result(ranks)
        type(opl_checkpoint), intent(in) :: checkpoint
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        ranks = 0
        if (state_of(checkpoint, state, error) == MCA_OK) ranks = c_stored_ranks(state%handle)
    end function

    ! `index` is from 1. False past the last.
    logical function opl_checkpoint_stored(checkpoint, index, name, size) result(exists)
        type(opl_checkpoint), intent(in) :: checkpoint
        integer, intent(in) :: index
        character(:), allocatable, intent(out) :: name
        integer(c_size_t), intent(out) :: size
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        type(c_ptr) :: c_name
        exists = state_of(checkpoint, state, error) == MCA_OK
        if (exists) exists = c_stored(state%handle, index - 1_c_size_t, c_name, size) /= 0
        if (exists) name = from_c_pointer(c_name)
    end function

    subroutine opl_checkpoint_stored_size(checkpoint, name, size, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        integer(c_size_t), intent(out) :: size
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = c_stored_size(state%handle, to_c(name), size, error)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_stored_size_of(checkpoint, rank, name, size, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        integer, intent(in) :: rank
        character(*), intent(in) :: name
        integer(c_size_t), intent(out) :: size
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = c_stored_size_of(state%handle, rank, to_c(name), size, error)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_read(checkpoint, name, data, stat, errmsg) bind(c, name='')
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
        if (status == MCA_OK) status = c_read(state%handle, to_c(name), found%data, found%size, error)
        call report(status, error, stat, errmsg)
    end subroutine

    ! Fills `data`, from the stored element `first`, which is 1 if it is absent.
    subroutine opl_checkpoint_read_from(checkpoint, rank, name, data, first, stat, errmsg) bind(c, name='')
        type(opl_checkpoint), intent(in) :: checkpoint
        integer(c_int), intent(in) :: rank
        character(*), intent(in) :: name
        type(*), dimension(..), target, intent(inout) :: data
        integer(c_int64_t), intent(in), optional :: first
        integer(c_int), intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        type(memory) :: found
        integer(c_int64_t) :: offset
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = locate(to_c(name), data, found, error)
        offset = 0
        if (status == MCA_OK .and. present(first)) offset = (first - 1)*found%element_size
        if (status == MCA_OK) status = c_read_from(state%handle, rank, to_c(name), offset, found%data, found%size, error)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_discard(checkpoint, name, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call call_with_name(c_discard, checkpoint, name, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_allow_missing(checkpoint, name, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call call_with_name(c_allow_missing, checkpoint, name, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_route_file(checkpoint, name, path, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        character(:), allocatable, intent(out) :: path
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        character(kind=c_char) :: buffer(path_limit)
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = c_route_file(state%handle, to_c(name), buffer, path_limit, error)
        if (status == MCA_OK) path = from_c(buffer)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_stored_file(checkpoint, rank, name, path, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        integer, intent(in) :: rank
        character(*), intent(in) :: name
        character(:), allocatable, intent(out) :: path
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        character(kind=c_char) :: buffer(path_limit)
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = c_stored_file(state%handle, rank, to_c(name), buffer, path_limit, error)
        if (status == MCA_OK) path = from_c(buffer)
        call report(status, error, stat, errmsg)
    end subroutine
end module
